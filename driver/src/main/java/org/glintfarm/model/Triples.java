package org.glintfarm.model;

/** Numbers triples of ints in the order of their first appearance: a hash table without an object for each. */
final class Triples {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Ints values = new Ints(0);
    /** A triple's number plus 1, or 0 for a free slot. */
    private int[] slots = new int[16];

    int numberOf(int first, int second, int third) {
        int slot = slotOf(first, second, third);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        values.add(first);
        values.add(second);
        values.add(third);
        slots[slot] = size();
        if (2 * size() > slots.length) {
            grow();
        }
        return size() - 1;
    }

    int size() {
        return values.size() / 3;
    }

    /** {@code part} is 0, 1 or 2. */
    int get(int number, int part) {
        return values.get(3 * number + part);
    }

    private void grow() {
        slots = new int[2 * slots.length];
        for (int number = 0; number < size(); number++) {
            slots[slotOf(get(number, 0), get(number, 1), get(number, 2))] = number + 1;
        }
    }

    private int slotOf(int first, int second, int third) {
        int mask = slots.length - 1;
        long hash = ((first * GOLDEN_RATIO + second) * GOLDEN_RATIO + third) * GOLDEN_RATIO;
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && !is(slots[slot] - 1, first, second, third)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean is(int number, int first, int second, int third) {
        return get(number, 0) == first && get(number, 1) == second && get(number, 2) == third;
    }
}
