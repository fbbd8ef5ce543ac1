package org.glintfarm.table;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** The rows of CSV text that hold anything. */
final class CsvLines implements Closeable {
    private static final CsvFactory FACTORY = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES);

    private final CsvParser parser;
    private int line;

    CsvLines(Reader text, char separator) throws IOException {
        parser = FACTORY.createParser(text);
        parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    }

    /** A row's cells up to the last that is filled; none at the end of the text. */
    List<String> next() throws IOException {
        List<String> cells = new ArrayList<>();
        while (cells.isEmpty() && parser.nextToken() != null) {
            line = parser.currentLocation().getLineNr();
            while (parser.nextToken() == JsonToken.VALUE_STRING) {
                cells.add(parser.getText().strip());
            }
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
        }
        return cells;
    }

    /** Where the latest row starts, from 1. */
    int line() {
        return line;
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
