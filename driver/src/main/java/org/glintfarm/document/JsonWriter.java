package org.glintfarm.document;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.function.Consumer;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Text;

/** Writes JSON as a person would: a value stays on one line unless it holds a list of mappings. */
final class JsonWriter {
    private final StringBuilder out = new StringBuilder();

    private JsonWriter() {}

    static String write(Mapping root) {
        JsonWriter writer = new JsonWriter();
        writer.mapping(root, 0, true);
        return writer.out.append('\n').toString();
    }

    static String line(Node node) {
        JsonWriter writer = new JsonWriter();
        writer.value(node, 1);
        return writer.out.toString().replaceAll("\n *", "");
    }

    private void value(Node node, int depth) {
        if (node instanceof Mapping mapping) {
            mapping(mapping, depth, isTall(mapping));
        } else if (node instanceof Items list) {
            enclose("[]", list.items(), depth, isTall(list), item -> value(item, depth + 1));
        } else if (node instanceof Text text) {
            out.append(quoted(text.value()));
        } else {
            out.append(Literals.spell(node));
        }
    }

    private void mapping(Mapping mapping, int depth, boolean tall) {
        enclose("{}", mapping.entries(), depth, tall, entry -> {
            out.append(quoted(entry.key())).append(": ");
            if (depth == 0 && Vocabulary.holdsNames(entry.key()) && entry.value() instanceof Mapping named) {
                mapping(named, 1, !named.entries().isEmpty());
            } else {
                value(entry.value(), depth + 1);
            }
        });
    }

    private <T> void enclose(String brackets, List<T> members, int depth, boolean tall, Consumer<T> write) {
        out.append(brackets.charAt(0));
        for (int index = 0; index < members.size(); index++) {
            if (index > 0) {
                out.append(tall ? "," : ", ");
            }
            if (tall) {
                newLine(depth + 1);
            }
            write.accept(members.get(index));
        }
        if (tall) {
            newLine(depth);
        }
        out.append(brackets.charAt(1));
    }

    private static boolean isTall(Node node) {
        if (node instanceof Mapping mapping) {
            return mapping.entries().stream().anyMatch(entry -> isTall(entry.value()));
        }
        return node instanceof Items list && list.items().stream().anyMatch(Mapping.class::isInstance);
    }

    private void newLine(int depth) {
        out.append('\n').append("  ".repeat(depth));
    }

    static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
