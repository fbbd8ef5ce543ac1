/** The tracer's front door: prepare a scene once, then render any regions of it on any threads. */
package org.glintfarm.tile;
