/** Rows from files, catalogs and queries, by way of Spark SQL. A render without a table loads none of it. */
package org.glintfarm.table;
