/** How each kind of material scatters light under the path tracer. Directions are unit vectors away from the surface. */
package org.glintfarm.bsdf;
