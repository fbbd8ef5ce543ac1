/** Where camera rays go: sample positions in a pixel, and the projection. */
package org.glintfarm.sampling;
