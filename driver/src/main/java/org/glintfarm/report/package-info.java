/** What a job tells its user: progress while it runs, figures when it ends. */
package org.glintfarm.report;
