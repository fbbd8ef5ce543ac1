/** The public Java entry point: build a {@link org.glintfarm.api.RenderRequest}, and give it to {@link org.glintfarm.api.Glintfarm}. */
package org.glintfarm.api;
