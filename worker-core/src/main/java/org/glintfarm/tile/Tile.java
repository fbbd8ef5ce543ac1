package org.glintfarm.tile;

import org.glintfarm.scene.Region;

/**
 * A rendered region.
 *
 * @param pixels its rows from the top, in the {@link PixelFormat} that was asked for
 * @param work its cost, in units that are the same in every run and take roughly equal time
 */
@SuppressWarnings("ArrayRecordComponent") // Pixels are too large to copy, and tiles are never compared.
public record Tile(Region region, byte[] pixels, RayCounts rays, long work) {}
