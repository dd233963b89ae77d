import { render } from "preact";
import "./styles/all.css";
import { App } from "./shell/app";

render(<App />, document.body);
