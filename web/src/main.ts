import { mount } from "svelte";
import App from "./App.svelte";
import { followTranslation } from "./locales/browser-translator.ts";
import "./theme.css";
import "./large-text.css";
import "./forced-colours.css";

followTranslation(document.body);
mount(App, { target: document.body });
