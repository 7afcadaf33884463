export { Fragment as $Fragment, h as $h } from "preact";
