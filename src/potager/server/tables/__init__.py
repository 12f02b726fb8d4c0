"""Tables: the waiting room, play, timers, bots and chat, over a WebSocket."""
