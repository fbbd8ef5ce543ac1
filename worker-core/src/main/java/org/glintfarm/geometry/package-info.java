/** Finds what rays meet: primitives, the wide bounding volume hierarchy over them, and its traversal. */
package org.glintfarm.geometry;
