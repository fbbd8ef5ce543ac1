package org.glintfarm.table;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.SubqueryAlias;
import org.apache.spark.sql.execution.datasources.CatalogFileIndex;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.InMemoryFileIndex;
import org.apache.spark.sql.execution.datasources.LogicalRelation;

/** Recognises a catalog's table by its files. */
final class CatalogFiles {
    private CatalogFiles() {}

    /** Empty for a view, a database or any other table whose rows can change while its files don't. */
    static Optional<List<String>> stamps(Dataset<Row> table, Configuration settings) {
        LogicalPlan plan = table.queryExecution().analyzed();
        if (!(plan instanceof SubqueryAlias alias
                && alias.child() instanceof LogicalRelation leaf
                && leaf.relation() instanceof HadoopFsRelation files
                && (files.location() instanceof InMemoryFileIndex || files.location() instanceof CatalogFileIndex))) {
            return Optional.empty();
        }
        List<String> stamps = new ArrayList<>(List.of(table.schema().json()));
        try {
            for (String uri : files.inputFiles()) {
                Path path = new Path(URI.create(uri));
                stamps.add(Listing.stamp(path.getFileSystem(settings).getFileStatus(path)));
            }
        } catch (IOException goneSinceListed) {
            return Optional.empty();
        }
        return Optional.of(stamps.stream().sorted().toList());
    }
}
