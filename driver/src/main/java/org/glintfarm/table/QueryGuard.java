package org.glintfarm.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.analysis.UnresolvedFunction;
import org.apache.spark.sql.catalyst.analysis.UnresolvedGenerator;
import org.apache.spark.sql.catalyst.analysis.UnresolvedRelation;
import org.apache.spark.sql.catalyst.analysis.UnresolvedTableValuedFunction;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.sql.catalyst.expressions.Nondeterministic;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.UnresolvedWith;
import org.apache.spark.sql.catalyst.plans.logical.View;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;
import scala.Option;
import scala.Product;

/**
 * Lets through one query that computes rows from its own table and nothing else, since a scene may be a stranger's.
 * Plans are walked as plain Scala products: their accessors' types differ between Scala 2.12 and 2.13.
 */
final class QueryGuard {
    private static final Set<String> STEPS = words("""
            Aggregate Deduplicate Distinct Except Filter Generate GlobalLimit Intersect Join LateralJoin LocalLimit
            LocalRelation Offset OneRowRelation PipeOperator Pivot Project ResolvedInlineTable Sort SubqueryAlias Union
            Unpivot UnresolvedHaving UnresolvedInlineTable UnresolvedQualify UnresolvedRelation
            UnresolvedSubqueryColumnAliases UnresolvedTVFAliases UnresolvedTableValuedFunction UnresolvedWith
            WithWindowDefinition""");
    private static final Set<String> ROW_SOURCES =
            words("range explode explode_outer posexplode posexplode_outer inline inline_outer stack");

    /** The headings of Spark's list of built-in functions. Those that reach outside are under misc_funcs. */
    private static final Set<String> FUNCTION_GROUPS = words("""
            agg_funcs array_funcs bitwise_funcs collection_funcs conditional_funcs conversion_funcs datetime_funcs
            generator_funcs hash_funcs lambda_funcs map_funcs math_funcs predicate_funcs string_funcs struct_funcs
            window_funcs""");

    /** Even with a seed, these depend on how the rows are divided among tasks. */
    private static final Set<String> RANDOM = words("rand randn random randstr shuffle uniform uuid");

    /** What a bare word such as current_user, or a session's variable, resolves to. */
    private static final Pattern SURROUNDINGS =
            Pattern.compile("Current(?!Row).*|CurDate.*|Now|LocalTimestamp|VariableReference|.*UD[AT]?F.*");

    private final SparkSession spark;
    private final Place place;

    QueryGuard(SparkSession spark, Place place) {
        this.spark = spark;
        this.place = place;
    }

    /** Comes before analysis, which already opens files and calls functions. */
    void checkText(String sql, List<String> tables) {
        if (sql.contains("${")) {
            throw refusal("use ${...}, which Spark fills in from its settings and environment");
        }
        try {
            checkParsed(spark.sessionState().sqlParser().parsePlan(sql), tables);
        } catch (ParseException e) {
            throw place.error("sql: " + Faults.summary(e));
        }
    }

    Dataset<Row> checkResolved(Dataset<Row> rows) {
        checkResolved(rows.queryExecution().analyzed());
        return rows;
    }

    private void checkParsed(Object node, List<String> tables) {
        String kind = node.getClass().getSimpleName();
        if (kind.endsWith("WithUnresolvedIdentifier")) {
            throw refusal("use IDENTIFIER");
        } else if (node instanceof LogicalPlan && !STEPS.contains(kind)) {
            throw refusal("do more than SELECT: this has a " + kind + " step");
        } else if (node instanceof UnresolvedWith with) {
            // A definition sees only those before it: any other name would be looked up in the catalog.
            List<String> visible = new ArrayList<>(tables);
            for (Object definition : partsOf(with.productElement(1))) {
                checkParsed(definition, visible);
                visible.add(partsOf(definition).get(0).toString());
            }
            checkParsed(with.child(), visible);
            return;
        } else if (node instanceof UnresolvedRelation relation) {
            checkTable(partsOf(relation.productElement(0)), tables);
        } else if (node instanceof UnresolvedTableValuedFunction source && !ROW_SOURCES.contains(nameOf(source))) {
            throw refusal("take rows from " + Place.quote(nameOf(source)));
        } else if (node instanceof UnresolvedFunction function) {
            checkFunction(nameOf(function));
        } else if (node instanceof UnresolvedGenerator generator) {
            checkFunction(nameOf(generator));
        }
        partsOf(node).forEach(part -> checkParsed(part, tables));
    }

    private void checkTable(List<Object> name, List<String> tables) {
        boolean exact = spark.sessionState().conf().caseSensitiveAnalysis();
        String first = name.get(0).toString();
        if (name.size() > 1 || tables.stream().noneMatch(exact ? first::equals : first::equalsIgnoreCase)) {
            throw refusal(
                    "read " + Place.quote(dotted(name)) + "; its only table is data, which is the scene's \"table\"");
        }
    }

    private void checkFunction(String name) {
        if (RANDOM.contains(name)) {
            throw refusal("call " + name + ", whose values change with the cluster;"
                    + " hash(id, 1) / 4294967296 + 0.5 is as random, from 0 to 1");
        }
        // A session's own function has no such group, even if it has taken a built-in one's name.
        Option<ExpressionInfo> known = spark.sessionState().catalog().lookupBuiltinOrTempFunction(name);
        if (known.isEmpty() || !FUNCTION_GROUPS.contains(known.get().getGroup())) {
            throw refusal("call " + Place.quote(name) + ", which is not one of Spark's functions for plain computing");
        }
    }

    private void checkResolved(Object node) {
        if (node instanceof View) {
            return; // The table, which is the caller's own affair.
        }
        partsOf(node).forEach(this::checkResolved);
        if (node instanceof Expression value
                && (SURROUNDINGS.matcher(value.getClass().getSimpleName()).matches()
                        || value instanceof Nondeterministic)) {
            throw refusal("use " + value.prettyName() + ", which may differ from one render to the next");
        }
    }

    private BadInputException refusal(String deed) {
        return place.error("sql may not " + deed);
    }

    private static String nameOf(Product call) {
        Object name = call.productElement(0);
        return (name instanceof FunctionIdentifier function ? function.unquotedString() : dotted(partsOf(name)))
                .toLowerCase(Locale.ROOT);
    }

    private static String dotted(List<Object> name) {
        return String.join(".", name.stream().map(Object::toString).toList());
    }

    private static List<Object> partsOf(Object node) {
        List<Object> parts = new ArrayList<>();
        scala.collection.Iterator<?> all = node instanceof scala.collection.Iterable<?> items
                ? items.iterator()
                : node instanceof Product product ? product.productIterator() : null;
        while (all != null && all.hasNext()) {
            Object part = all.next();
            if (part != null) {
                parts.add(part);
            }
        }
        return parts;
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
