// A page that will need Python loads this first, so that it starts before the page is parsed.

import { connect } from "./engine.js";

connect();
