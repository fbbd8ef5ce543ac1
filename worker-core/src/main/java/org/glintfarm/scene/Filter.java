package org.glintfarm.scene;

/** How much a sample counts in its pixel, by its distance from the centre. */
public enum Filter {
    BOX
}
