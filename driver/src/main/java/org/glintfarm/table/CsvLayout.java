package org.glintfarm.table;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;

/**
 * How a CSV file is written, judged from its start.
 *
 * @param headerRows the rows that hold anything, down to the one with the names
 */
record CsvLayout(char separator, int headerRows, List<String> names, DecimalMark mark) {
    private static final int SAMPLE_ROWS = 1000;

    /** The text as one separator would have it. */
    private record Reading(char separator, List<List<String>> rows) {
        static Reading of(String head, char separator) {
            List<List<String>> rows = new ArrayList<>();
            try (CsvLines lines = new CsvLines(new StringReader(head), separator)) {
                for (List<String> row = lines.next(); !row.isEmpty() && rows.size() < SAMPLE_ROWS; row = lines.next()) {
                    rows.add(row);
                }
            } catch (IOException misplacedQuote) {
                // The separator is another, the head ends within quotes, or reading the rows will report it.
            }
            return new Reading(separator, rows);
        }

        /** The commonest, or the greatest of several. */
        int width() {
            return rows.stream().collect(groupingBy(List::size, counting())).entrySet().stream()
                    .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                    .map(Map.Entry::getKey)
                    .orElse(0);
        }

        /** The first row that is as wide as most, unless it is a title or a comment above the names. */
        int header() {
            int width = width();
            boolean mayBeSingle = rows.stream().allMatch(row -> row.size() == 1);
            int[] wide = IntStream.range(0, rows.size())
                    .filter(i -> rows.get(i).size() >= Math.max(width, mayBeSingle ? 1 : 2))
                    .toArray();
            int at = 0;
            while (at + 1 < wide.length
                    && rows.get(wide[at]).get(0).startsWith("#")
                    && areNames(rows.get(wide[at + 1]))) {
                at++;
            }
            return wide.length == 0 ? -1 : wide[at];
        }

        /** How many rows make a table with a header. Decimal commas divide the rows too, but not the header. */
        long merit() {
            int header = header();
            long divided = rows.stream().filter(row -> row.size() > 1).count();
            boolean isTable = header >= 0 && divided > 0 && areNames(rows.get(header));
            return isTable && header < rows.size() - 1 ? SAMPLE_ROWS + divided : divided;
        }
    }

    static CsvLayout of(String head, String file) {
        if (head.lines().limit(1).anyMatch(first -> first.indexOf('\0') >= 0)) {
            throw new BadInputException(
                    file + ": not text in UTF-8, or in UTF-16 with a byte order mark; save it as CSV");
        }
        Reading best = Stream.of('\t', ';', '|', ',')
                .map(separator -> Reading.of(head, separator))
                .max(Comparator.comparingLong(Reading::merit))
                .filter(reading -> reading.merit() > 0)
                .orElseGet(() -> Reading.of(head, ','));
        int header = best.header();
        if (header < 0) {
            throw new BadInputException(file + ": is empty, or has a quote out of place in its first row");
        }
        List<String> cells = best.rows().get(header);
        if (!areNames(cells)) {
            throw new BadInputException(file + ": no header above the row "
                    + Place.quote(String.join(String.valueOf(best.separator()), cells)) + " names its " + cells.size()
                    + " columns");
        }
        List<String> names = IntStream.range(0, cells.size())
                .mapToObj(i -> nameOf(cells.get(i), i))
                .toList();
        List<String> values =
                best.rows().stream().skip(header + 1).flatMap(List::stream).toList();
        return new CsvLayout(best.separator(), header + 1, names, DecimalMark.of(values, best.separator()));
    }

    /** NumPy writes its header as a comment, and pandas leaves its index unnamed. */
    private static String nameOf(String cell, int column) {
        String name = cell.replaceFirst("^#\\s*", "");
        return name.isEmpty() ? "_c" + column : name;
    }

    private static boolean areNames(List<String> cells) {
        long numbers = cells.stream()
                .filter(cell -> Numbers.isNumber(cell.replace(',', '.')))
                .count();
        return 2 * numbers < cells.size();
    }
}
