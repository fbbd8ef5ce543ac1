/** Where the path tracer looks for light: lamps, glowing primitives and the sky, and the choice among them. */
package org.glintfarm.light;
