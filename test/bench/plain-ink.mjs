// The least that an Ink program can be: what Parlor's first frame is held against.
import { Box, render, Text } from "ink";
import { createElement } from "react";

render(createElement(Box, { borderStyle: "single" }, createElement(Text, null, "ready")));
process.stdin.resume();
