import { render } from "preact";
import "./styles/all.css";
import { App } from "./app/app";

render(<App />, document.body);
