/** Turns the light that samples bring into a tile's stored pixels. */
package org.glintfarm.film;
