package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.GlTF;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.document.Place;
import org.glintfarm.model.Companions;
import org.glintfarm.model.Playing;

/**
 * The animations that play. Unless one is asked for, they all do but those that would fight an earlier one over a
 * property: so one clip for each object plays whole, and of a character's alternatives, the first.
 */
final class Clips {
    private static final List<String> PATHS = List.of("translation", "rotation", "scale", "weights");

    private final GlTF json;
    private final Pointer root;
    private final Accessors accessors;
    private final Map<Target, Channel> channels = new HashMap<>();
    private double seconds;

    private record Target(int node, String path) {}

    private record Channel(AnimationSampler sampler, Pointer at) {}

    Clips(GlTF json, Pointer root, Accessors accessors, Optional<String> wanted, Companions companions) {
        this.json = json;
        this.root = root;
        this.accessors = accessors;
        List<String> names = IntStream.range(
                        0, Pointer.all(json.getAnimations()).size())
                .mapToObj(this::nameOf)
                .toList();
        if (wanted.isPresent()) {
            if (!names.contains(wanted.get())) {
                throw root.error("has no animation " + Place.quote(wanted.get()) + "; it has "
                        + (names.isEmpty() ? "none" : listed(names)));
            }
            channels.putAll(channelsOf(names.indexOf(wanted.get())));
        } else {
            playTogether(names, companions);
        }
        for (Channel channel : channels.values()) {
            float[] times = times(channel);
            seconds = Math.max(seconds, times[times.length - 1]);
        }
    }

    double seconds() {
        return seconds;
    }

    /** A node's property, which is {@code rest} unless a clip drives it. */
    Playing<double[]> play(int node, String path, double[] rest) {
        Channel channel = channels.get(new Target(node, path));
        if (channel == null || rest.length == 0) {
            return new Playing.Still<>(rest);
        }
        Pointer at = channel.at();
        String name = Objects.requireNonNullElse(channel.sampler().getInterpolation(), "LINEAR");
        Track.Interpolation interpolation = Stream.of(Track.Interpolation.values())
                .filter(known -> known.name().equals(name))
                .findAny()
                .orElseThrow(() -> at.error("interpolation must be LINEAR, STEP or CUBICSPLINE"));
        float[] times = times(channel);
        String type = path.equals("weights") ? "SCALAR" : "VEC" + rest.length;
        float[] values = accessors
                .floats(at.required(channel.sampler().getOutput(), "output"), at.key("output"), type)
                .values();
        long needed = (long) times.length * rest.length * (interpolation == Track.Interpolation.CUBICSPLINE ? 3 : 1);
        if (values.length != needed) {
            throw at.error(
                    "its " + times.length + " keys need " + needed + " numbers, but its output has " + values.length);
        }
        return new Track(times, values, rest.length, interpolation, path.equals("rotation")).simplified();
    }

    private void playTogether(List<String> names, Companions companions) {
        List<String> playing = new ArrayList<>();
        List<String> resting = new ArrayList<>();
        for (int clip = 0; clip < names.size(); clip++) {
            Map<Target, Channel> own = channelsOf(clip);
            if (own.keySet().stream().anyMatch(channels::containsKey)) {
                resting.add(names.get(clip));
            } else {
                playing.add(names.get(clip));
                channels.putAll(own);
            }
        }
        if (!resting.isEmpty()) {
            companions.warn(root + ": playing the animation " + listed(playing) + "; it also has " + listed(resting));
        }
    }

    private Map<Target, Channel> channelsOf(int clip) {
        Animation animation = json.getAnimations().get(clip);
        Pointer clipAt = root.item("animations", clip);
        List<AnimationChannel> list = Pointer.all(animation.getChannels());
        Map<Target, Channel> own = new HashMap<>();
        for (int index = 0; index < list.size(); index++) {
            Pointer at = clipAt.item("channels", index);
            AnimationChannelTarget target = at.required(list.get(index).getTarget(), "target");
            if (target.getNode() != null && PATHS.contains(at.required(target.getPath(), "path"))) {
                at.pick(json.getNodes(), "nodes", target.getNode());
                int sampler = at.required(list.get(index).getSampler(), "sampler");
                own.put(
                        new Target(target.getNode(), target.getPath()),
                        new Channel(
                                at.pick(animation.getSamplers(), "samplers", sampler),
                                clipAt.item("samplers", sampler)));
            }
        }
        return own;
    }

    private float[] times(Channel channel) {
        Pointer at = channel.at().key("input");
        float[] times = accessors
                .exact(channel.at().required(channel.sampler().getInput(), "input"), at, "SCALAR")
                .values();
        if (times.length == 0 || IntStream.range(1, times.length).anyMatch(key -> times[key] < times[key - 1])) {
            throw at.error("must have one or more times, in rising order");
        }
        return times;
    }

    /** A clip without a name goes by its number. */
    private String nameOf(int clip) {
        return Objects.requireNonNullElse(json.getAnimations().get(clip).getName(), Integer.toString(clip));
    }

    private static String listed(List<String> names) {
        return names.stream().map(Place::quote).collect(Collectors.joining(", "));
    }
}
