/** The commands: they parse arguments, call the API and print. */
package org.glintfarm.cli;
