package org.glintfarm.geometry;

import org.glintfarm.lanes.Lanes;

/** The slots that a walk has yet to visit, nearest on top. */
final class Pending {
    /** Filled by a box test before {@link #push}: the float bits of the distance at which each lane's box is entered. */
    final int[] entries = new int[Lanes.COUNT];

    /** An entry distance in the high half, so that they sort, and a slot in the low half. */
    private final long[] stack;

    private int size;

    Pending(int depth) {
        this.stack = new long[depth * Lanes.COUNT + 1];
    }

    int size() {
        return size;
    }

    void restart(int slot) {
        stack[0] = slot;
        size = 1;
    }

    /** Adds the children in {@code lanes} of the node whose first slot is given. */
    void push(int firstSlot, int lanes) {
        int floor = size;
        int top = size;
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            long child = ((long) entries[lane] << 32) | (firstSlot + lane);
            int at = top++;
            for (; at > floor && stack[at - 1] < child; at--) {
                stack[at] = stack[at - 1];
            }
            stack[at] = child;
        }
        size = top;
    }

    int pop() {
        return (int) stack[--size];
    }
}
