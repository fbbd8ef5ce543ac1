/** The Spark job: ships scenes to executors, runs tiles in waves, and assembles what comes back. */
package org.glintfarm.farm;
