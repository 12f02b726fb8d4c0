import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/nunito-sans/wght.css";
import "./palette.css";
import "./app.css";
import "./lib/shared.css";
import "./cards/cards.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { migrateStorage } from "./lib/migration";

void migrateStorage()
  .catch(() => {})
  .then(() => mount(App, { target: document.body }));
