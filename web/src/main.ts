import { mount } from "svelte";
import App from "./App.svelte";
import { journey } from "./bridge/journey.svelte.ts";
import "./theme.css";

void journey.load();
mount(App, { target: document.body });
