/** Files on the driver's disk or on any Hadoop file system, and publishing them whole or not at all. */
package org.glintfarm.storage;
