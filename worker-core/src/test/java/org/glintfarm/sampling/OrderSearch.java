package org.glintfarm.sampling;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the orders of {@link Sobol}'s first pairs, by annealing, and prints them. It lowers the variance that Owen's
 * scrambling leaves in a function of all the pairs that changes over about half of each axis.
 */
final class OrderSearch {
    /** How much each pair matters: pixel and lens, then scatter, aim and roulette for each bounce. */
    private static final double[] WEIGHTS = {0.3, 0.1, 1.6, 0.1, 0.05, 1.0, 0.2, 0.3, 0.5, 0.1, 0.3, 0.25, 0.05, 0.15};

    private static final int BITS = Sobol.CHOSEN_BITS;
    private static final int STEPS = 600_000;
    private static final double[] LIKENESS = IntStream.rangeClosed(0, 32)
            .mapToDouble(shared -> Math.exp(-2 * Math.scalb(0.5, -shared)))
            .toArray();

    private OrderSearch() {}

    public static void main(String[] args) {
        Random random = new Random(1);
        long[] orders = new long[WEIGHTS.length];
        double[][] factors = new double[orders.length][];
        Arrays.setAll(factors, pair -> factors(pair, 0));
        double cost = Double.POSITIVE_INFINITY;
        for (int step = 0; step < STEPS; step++) {
            int pair = 1 + random.nextInt(orders.length - 1);
            long order = orders[pair] ^ (1L << random.nextInt(BITS * (BITS - 1) / 2));
            long halfOfTheBits = random.nextLong();
            order ^= halfOfTheBits & random.nextLong() & (-1L << random.nextInt(80));
            order &= (1L << (BITS * (BITS - 1) / 2)) - 1;
            double[] before = factors[pair];
            factors[pair] = factors(pair, order);
            double tried = cost(factors);
            if (tried < cost - 0.02 * Math.pow(1e-3, (double) step / STEPS) * Math.log(random.nextDouble())) {
                cost = tried;
                orders[pair] = order;
            } else {
                factors[pair] = before;
            }
        }
        System.out.println(Arrays.stream(orders)
                .mapToObj(order -> "0x" + Long.toHexString(order) + "L")
                .collect(Collectors.joining(", ")));
    }

    /** For each sample, how alike the function is there and at sample 0, as far as one pair goes; 1 on average. */
    private static double[] factors(int pair, long order) {
        int[] digits = new int[1 << BITS];
        double[] factors = new double[1 << BITS];
        double mean = IntStream.range(0, 32)
                .mapToDouble(shared -> Math.scalb(LIKENESS[shared], -shared - 1))
                .sum();
        for (int sample = 0; sample < digits.length; sample++) {
            digits[sample] = sample == 0
                    ? 0
                    : digits[sample & (sample - 1)] ^ Sobol.chosenColumn(order, Integer.numberOfTrailingZeros(sample));
            double alike = LIKENESS[Integer.numberOfTrailingZeros(digits[sample])]
                    * LIKENESS[Integer.numberOfTrailingZeros(Sobol.secondDigits(digits[sample]))];
            factors[sample] = 1 + WEIGHTS[pair] / 2 * (alike / (mean * mean) - 1);
        }
        return factors;
    }

    /** Over sample counts from 8 up. */
    private static double cost(double[][] factors) {
        double[] products = factors[0].clone();
        for (int pair = 1; pair < factors.length; pair++) {
            for (int sample = 0; sample < products.length; sample++) {
                products[sample] *= factors[pair][sample];
            }
        }
        double sum = 0;
        double cost = 0;
        for (int count = 1; count <= products.length; count++) {
            sum += products[count - 1];
            cost += count >= 8 && Integer.bitCount(count) == 1 ? Math.log(sum / count - 1) : 0;
        }
        return cost;
    }
}
