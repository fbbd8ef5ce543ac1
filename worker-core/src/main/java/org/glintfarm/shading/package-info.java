/** Materials and lights: the terms of the shading equation, a packet at a time. */
package org.glintfarm.shading;
