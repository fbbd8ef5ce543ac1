package org.glintfarm.scene;

/** How light of any strength is fitted between a display's black and white. */
public enum ToneMap {
    /** What is brighter than white is cut off. */
    NONE,
    /** Khronos PBR Neutral. */
    NEUTRAL
}
