// The type of a plot, which is what Python asks to have drawn on the map, and helpers for its
// points and actions. calculators/map/plot.py writes it.

import { latLng } from "./leaflet.js";

/**
 * @typedef {[number, number]} Spot east and north
 * @typedef {{id: number, at: Spot, text: string, label: string, style: string}} Stop
 * @typedef {{from: number, to: number, points: Spot[], style: string}} Line between two stops
 * @typedef {{text: string, at: Spot, style: string, snaps?: boolean}} Label
 *
 * @typedef {object} Plot
 * @property {string} map its identity
 * @property {Spot | null} size of its picture, or null for the chart
 * @property {number | null} route the identity of the one on show, or null while a scale is set
 * @property {boolean} snaps a tap near a place is a tap on it
 * @property {Stop[]} stops
 * @property {Line[]} lines
 * @property {Label[]} labels the most important first
 */

/** @param {Spot} spot */
export function toLatLng([east, north]) {
  return latLng(north, east);
}

/** @param {import("./leaflet.js").LatLng} at */
export function spotText({ lng, lat }) {
  return `${Math.round(lng)} ${Math.round(lat)}`;
}

/**
 * @param {string} start a verb, perhaps with some of its details
 * @param {Record<string, string>} details
 */
export function action(start, details) {
  return `${start}${start.includes("?") ? "&" : "?"}${new URLSearchParams(details)}`;
}
