package org.glintfarm.table;

import java.util.List;
import java.util.regex.Pattern;

/** What a CSV file's numbers have before their fractions. */
enum DecimalMark {
    POINT,
    COMMA,
    /** Commas don't divide the cells, so they may turn up in numbers: 1,5 is clear, and 1,500 is left as text. */
    EITHER;

    private static final Pattern WITH_COMMA = Pattern.compile("[-+\u2212]?\\d*,\\d+([eE][-+]?\\d+)?");
    private static final Pattern WITH_POINT = Pattern.compile("[-+\u2212]?\\d*\\.\\d+([eE][-+]?\\d+)?");
    private static final Pattern THOUSANDS = Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}[.,]\\d{3}");

    static DecimalMark of(List<String> cells, char separator) {
        boolean points = cells.stream().anyMatch(cell -> matches(WITH_POINT, cell) && !matches(THOUSANDS, cell));
        boolean commas = cells.stream()
                .anyMatch(cell -> matches(WITH_COMMA, cell) && (separator == ';' || !matches(THOUSANDS, cell)));
        return commas && !points ? COMMA : separator == ',' ? POINT : EITHER;
    }

    /** Whether the cell is like 1.500 among decimal commas. */
    boolean isAmbiguous(String cell) {
        return this == COMMA && cell.indexOf('.') >= 0 && matches(THOUSANDS, cell);
    }

    /** The cell, with a point if it is a number with a decimal comma. */
    String withPoint(String cell) {
        boolean hasComma = this != POINT && cell.indexOf(',') >= 0 && matches(WITH_COMMA, cell);
        return hasComma && (this == COMMA || !matches(THOUSANDS, cell)) ? cell.replace(',', '.') : cell;
    }

    private static boolean matches(Pattern pattern, String cell) {
        return pattern.matcher(cell).matches();
    }
}
