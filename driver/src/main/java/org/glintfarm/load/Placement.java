package org.glintfarm.load;

import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Transform;

/** Where a table's row puts its copy of some geometry, and the colour that multiplies the copy's own. */
record Placement(Transform transform, Rgb colour) {}
