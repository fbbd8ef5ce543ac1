package org.glintfarm.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A piece of markup. A string that goes into one is escaped, so a user's text can only ever be text. */
record Html(String markup) {
    static final Html NONE = new Html("");

    /** Fills a format string. Arguments that are {@code Html} go in as they are. */
    @SuppressWarnings("AnnotateFormatMethod") // Not worth a dependency on Error Prone's annotations.
    static Html of(String format, Object... arguments) {
        Object[] safe = Arrays.stream(arguments).map(Html::escape).toArray();
        return new Html(String.format(Locale.ROOT, format, safe));
    }

    static Html join(Stream<Html> pieces) {
        return new Html(pieces.map(Html::markup).collect(Collectors.joining("\n")));
    }

    private static Object escape(Object argument) {
        if (argument instanceof Html html) {
            return html.markup;
        }
        if (argument instanceof Number) {
            return argument;
        }
        return argument.toString()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
