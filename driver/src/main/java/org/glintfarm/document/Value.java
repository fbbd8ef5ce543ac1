package org.glintfarm.document;

import java.util.ArrayList;
import java.util.List;
import org.glintfarm.document.Node.Flag;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Numeral;
import org.glintfarm.document.Node.Text;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.BadInputException;

/** A node read as the kind of value that is expected of it. Messages call it by {@code name}. */
public record Value(String name, Node node) {
    /** The largest size of any number; its cube is still a finite float. */
    public static final double LARGEST = 1e12;

    public BadInputException error(String cause) {
        return node.place().error(cause);
    }

    public BadInputException mustBe(String expected) {
        return error(name + " must be " + expected + ", not " + description());
    }

    public double number() {
        if (!(node instanceof Numeral numeral)) {
            throw mustBe("a number");
        }
        if (!(Math.abs(numeral.value()) <= LARGEST)) {
            throw mustBe("a number from -1e12 to 1e12");
        }
        return numeral.value();
    }

    public double nonNegative() {
        if (number() < 0) {
            throw mustBe("0 or more");
        }
        return number();
    }

    public double positive() {
        if (number() <= 0) {
            throw mustBe("more than 0");
        }
        return number();
    }

    public double between(double least, double most) {
        if (number() < least || number() > most) {
            throw mustBe("from " + Numeral.spell(least) + " to " + Numeral.spell(most));
        }
        return number();
    }

    /** Keyframes pass through fractions, so theirs are rounded. */
    public int whole(int least, int most) {
        double number = isKeyed() ? Math.floor(number() + 0.5) : number();
        if (number != Math.rint(number) || number < least || number > most) {
            throw mustBe("a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    /** Whether keyframes gave this, or any number within it. */
    public boolean isKeyed() {
        if (node instanceof Items) {
            return items(name).stream().anyMatch(Value::isKeyed);
        } else if (node instanceof Mapping) {
            return fields().byName(name).values().stream().anyMatch(Value::isKeyed);
        }
        return node instanceof Numeral numeral && numeral.keyed();
    }

    public boolean isText() {
        return node instanceof Text;
    }

    public String text() {
        if (node instanceof Text text) {
            return text.value();
        }
        throw mustBe("text");
    }

    public boolean flag() {
        if (node instanceof Flag flag) {
            return flag.value();
        }
        throw mustBe("true or false");
    }

    /** The one of these words that this is, whatever its letter case. */
    public String word(String... words) {
        for (String word : words) {
            if (word.equalsIgnoreCase(text().strip())) {
                return word;
            }
        }
        throw error(Spelling.unknown(name, text(), List.of(words)));
    }

    public List<Value> items(String itemName) {
        if (!(node instanceof Items list)) {
            throw mustBe("a list");
        }
        List<Value> values = new ArrayList<>(list.items().size());
        for (Node item : list.items()) {
            values.add(new Value(itemName, item));
        }
        return values;
    }

    /** A list of exactly this length; {@code form} shows it to a user who wrote something else. */
    public List<Value> tuple(int length, String form) {
        if (!(node instanceof Items list) || list.items().size() != length) {
            throw mustBe(form);
        }
        return items(name);
    }

    /** Three values, or one number that stands for all three. */
    public List<Value> triple(String form) {
        return node instanceof Numeral ? List.of(this, this, this) : tuple(3, "a number or " + form);
    }

    public Vec3 vector() {
        List<Value> parts = tuple(3, "[x, y, z]");
        return new Vec3(
                parts.get(0).number(), parts.get(1).number(), parts.get(2).number());
    }

    /** A vector with a length, though not scaled to 1. */
    public Vec3 direction() {
        Vec3 vector = vector();
        if (vector.length() == 0) {
            throw error(name + " must not be [0, 0, 0]");
        }
        return vector;
    }

    public Rgb colour() {
        List<Value> parts = triple("[red, green, blue]");
        return new Rgb(
                parts.get(0).nonNegative(),
                parts.get(1).nonNegative(),
                parts.get(2).nonNegative());
    }

    /** A colour that passes on no more light than it gets. */
    public Rgb share() {
        triple("[red, green, blue]").forEach(part -> part.between(0, 1));
        return colour();
    }

    public Fields fields() {
        if (node instanceof Mapping mapping) {
            return new Fields(name, mapping);
        }
        throw mustBe("a mapping of keys to values");
    }

    private String description() {
        if (node instanceof Numeral numeral) {
            return Numeral.spell(numeral.value());
        } else if (node instanceof Text text) {
            return "the text " + Place.quote(text.value());
        } else if (node instanceof Flag flag) {
            return String.valueOf(flag.value());
        } else if (node instanceof Items list) {
            return "a list of " + list.items().size();
        }
        return "a mapping";
    }
}
