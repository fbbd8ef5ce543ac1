/** Reads model files: one reader for each format. */
package org.glintfarm.model;
