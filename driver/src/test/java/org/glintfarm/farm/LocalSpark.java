package org.glintfarm.farm;

import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Two local cores for one test class, with up to three attempts at a task. */
public final class LocalSpark implements BeforeAllCallback, AfterAllCallback {
    private final Map<String, String> settings;
    private JavaSparkContext context;

    public LocalSpark() {
        this(Map.of());
    }

    public LocalSpark(Map<String, String> settings) {
        this.settings = settings;
    }

    public JavaSparkContext context() {
        return context;
    }

    public SparkSession sql() {
        return Session.of(context).sql();
    }

    @Override
    public void beforeAll(ExtensionContext test) {
        SparkConf conf = Session.create("local[2,3]").settings();
        settings.forEach(conf::set);
        context = new JavaSparkContext(conf);
    }

    @Override
    public void afterAll(ExtensionContext test) {
        context.stop();
    }
}
