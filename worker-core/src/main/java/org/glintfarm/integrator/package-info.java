/** Follows rays through a scene and adds up the light that they bring. */
package org.glintfarm.integrator;
