package org.glintfarm.tile;

import org.glintfarm.scene.Region;

/**
 * A rendered region.
 *
 * @param rgb its rows from the top, three encoded bytes a pixel
 * @param work its cost, in units that are the same in every run and take roughly equal time
 */
@SuppressWarnings("ArrayRecordComponent") // Pixels are too large to copy, and tiles are never compared.
public record Tile(Region region, byte[] rgb, RayCounts rays, long work) {}
