/** Turns frames, and what their pixels are expected to cost, into tasks. Knows no Spark. */
package org.glintfarm.plan;
