/** Reads textures, filtered over what each ray sees of them. */
package org.glintfarm.texture;
