"""Cards for a real table or for Tabletop Simulator. It is private: `potager print` is its interface."""
