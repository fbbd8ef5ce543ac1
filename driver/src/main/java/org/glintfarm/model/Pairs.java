package org.glintfarm.model;

/** Numbers pairs of ints in the order of their first appearance: a hash table without an object for each pair. */
final class Pairs {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Ints firsts = new Ints(0);
    private final Ints seconds = new Ints(0);
    /** A pair's number plus 1, or 0 for a free slot. */
    private int[] slots = new int[64];

    int numberOf(int first, int second) {
        int slot = slotOf(first, second);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        firsts.add(first);
        seconds.add(second);
        slots[slot] = size();
        if (2 * size() > slots.length) {
            slots = new int[2 * slots.length];
            for (int number = 0; number < size(); number++) {
                slots[slotOf(first(number), second(number))] = number + 1;
            }
        }
        return size() - 1;
    }

    int size() {
        return firsts.size();
    }

    int first(int number) {
        return firsts.get(number);
    }

    int second(int number) {
        return seconds.get(number);
    }

    private int slotOf(int first, int second) {
        int mask = slots.length - 1;
        int slot = (int) (((first * GOLDEN_RATIO + second) * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && (first(slots[slot] - 1) != first || second(slots[slot] - 1) != second)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
