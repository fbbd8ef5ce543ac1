package org.glintfarm.plan;

import org.glintfarm.scene.Region;

/**
 * One tile of one frame: a Spark partition.
 *
 * @param frame the frame's place in the list that was planned
 * @param work what it is expected to take, in the tracer's units
 * @param rawBytes its size before compression, which is the most that its result can be, near enough
 */
public record Task(int frame, Region region, double work, long rawBytes) {}
