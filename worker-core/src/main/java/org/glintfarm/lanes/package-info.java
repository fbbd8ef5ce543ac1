/**
 * The vector width, and how a packet of rays is laid out for it.
 *
 * <p>Five rules hold for all vector code in the tracer, because JDK 17 otherwise puts each vector on the heap:
 *
 * <ul>
 *   <li>No vector is passed to a method, returned or kept in a field. Methods take arrays and offsets.
 *   <li>A mask becomes bits by blending {@code LANE_BITS} and reducing, and bits become a mask by comparing.
 *   <li>A vector that a loop accumulates starts as a fresh zero or broadcast, never as a constant.
 *   <li>There is no masked store, no {@code pow} and no conversion from float to int.
 *   <li>A method that reinterprets floats as ints or back is short, and tracer.options keeps it out of large callers.
 * </ul>
 *
 * <p>A compare and blend takes several times as long as arithmetic on sign bits, so the hottest code avoids masks.
 *
 * <p>Floats of different lanes are never added together, so a result does not depend on the width.
 */
package org.glintfarm.lanes;
