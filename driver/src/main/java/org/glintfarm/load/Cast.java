package org.glintfarm.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.model.Model;
import org.glintfarm.scene.Asset;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;

/** A shot's objects without their groups: the still ones, placed once, and the moving ones, placed for each frame. */
final class Cast {
    private final Place place;
    private final List<Member> moving = new ArrayList<>();
    private final List<Varying<Light>> lights = new ArrayList<>();
    private final List<Rig.View> cameras = new ArrayList<>();
    private final Subject subject;
    private final Layer still;
    private final long stillPrimitives;
    private final List<String> names = new ArrayList<>();
    private final Crowd crowd;
    private final List<Varying<Unread<Crowd.Copy>>> stillCrowds = new ArrayList<>();
    private final List<Varying<Unread<Crowd.Copy>>> movingCrowds = new ArrayList<>();
    private final Crowds crowds;

    /** @param materials how many the scene has of its own */
    Cast(Part root, int materials, Timeline timeline, int[] frames) {
        Moment always = timeline.always();
        crowd = new Crowd(timeline);
        place = root.place();
        List<SceneObject> placed = new ArrayList<>();
        List<Member> floors = new ArrayList<>();
        Consumer<Member> enter = member -> {
            if (member.shape().isConstant() && member.transform().isConstant()) {
                member.at(always).ifPresent(placed::add);
            } else {
                moving.add(member);
            }
        };
        flatten(root, Transforms.NONE, Materials.DEFAULT, "", member -> {
            if (member.isFloor()) {
                floors.add(member);
            } else {
                enter.accept(member);
            }
        });
        crowds = new Crowds(
                crowd.join(stillCrowds, place).at(always), crowd.join(movingCrowds, place), names.size(), materials);

        List<SceneObject> unmoving = List.copyOf(placed);
        subject = new Subject(
                () -> joined(unmoving, crowds.still().objects()),
                moment -> joined(ownMoving(moment), crowds.readMoving(moment)),
                frames);
        floors.forEach(floor -> enter.accept(floor.after(Floor.under(subject.throughout()))));
        stillPrimitives = checkPrimitives(0, placed);
        still = new Layer(placed);
    }

    List<String> names() {
        return Collections.unmodifiableList(names);
    }

    Subject subject() {
        return subject;
    }

    Rig rig() {
        return new Rig(lights, cameras);
    }

    Crowds crowds() {
        return crowds;
    }

    /** Without the {@link Crowds}. */
    Layer still() {
        return still;
    }

    /** With a marker for any {@link Crowds}. */
    List<SceneObject> moving(Moment moment) {
        return stillCrowds.isEmpty() && movingCrowds.isEmpty()
                ? ownMoving(moment)
                : joined(ownMoving(moment), List.of(crowds.marker(moment)));
    }

    private List<SceneObject> ownMoving(Moment moment) {
        List<SceneObject> placed = new ArrayList<>();
        moving.forEach(member -> member.at(moment).ifPresent(placed::add));
        checkPrimitives(stillPrimitives, placed);
        return placed;
    }

    /** Reads the still crowds. */
    Layer wholeStill() {
        List<SceneObject> extras = crowds.still().objects();
        return extras.isEmpty() ? still : new Layer(joined(still.objects(), extras));
    }

    /** The sketch with these moving copies in its marker's place, and the materials of all crowds. */
    Scene withCrowds(Scene sketch, List<Crowd.Copy> copies) {
        Extras extras = crowds.still().next(copies);
        List<SceneObject> own = sketch.moving().objects().stream()
                .filter(object -> !crowds.isMarker(object))
                .toList();
        List<SceneObject> all = joined(own, extras.objects());
        checkPrimitives(stillPrimitives, joined(all, crowds.still().objects()));
        return sketch.with(extras.extend(crowds.still().extend(sketch.materials())))
                .with(sketch.still(), new Layer(all));
    }

    private static List<SceneObject> joined(List<SceneObject> first, List<SceneObject> second) {
        return second.isEmpty()
                ? first
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    private void flatten(
            Part part, Varying<Transform> outer, int outerMaterial, String outerName, Consumer<Member> members) {
        Varying<Transform> transform = Transforms.chain(part.transform(), outer);
        int material = part.material().orElse(outerMaterial);
        if (part.rows() != null) {
            Varying<Unread<Crowd.Copy>> copies = crowd.of(part, transform, material);
            (copies.isConstant() ? stillCrowds : movingCrowds).add(copies);
            return;
        }
        String own = part.label().name();
        String name = own.isEmpty() ? outerName : outerName.isEmpty() ? own : outerName + "/" + own;
        if (part.shape() != null) {
            members.accept(new Member(
                    part.place(),
                    names.size(),
                    part.shape(),
                    transform,
                    material,
                    part.label().type().equals("floor")));
            names.add(name.isEmpty() ? part.label().type() : name);
        }
        Rig rig = part.rig().transformed(transform);
        lights.addAll(rig.lights());
        cameras.addAll(rig.cameras());
        for (Part member : part.members()) {
            flatten(member, transform, material, name, members);
        }
    }

    /** Counts what the tracer will build: a model that has a transform is built once, however many share it. */
    private long checkPrimitives(long others, List<SceneObject> objects) {
        long count = others;
        Set<Shape> instanced = new HashSet<>();
        for (SceneObject object : objects) {
            Shape shape = object.shape();
            if (!(shape instanceof Asset) || object.transform().isIdentity() || instanced.add(shape)) {
                count += shape.primitiveCount();
            }
        }
        if (count > Model.MAX_PRIMITIVES) {
            throw place.error("the objects come to " + count + " triangles and spheres, and a scene may have at most "
                    + Model.MAX_PRIMITIVES);
        }
        return count;
    }

    /** Empty if its transform leaves nothing of it. */
    static Optional<SceneObject> ifVisible(SceneObject object, Place place) {
        if (!(reach(object) <= Value.LARGEST)) {
            throw place.error("this object reaches farther than 1e12 from the origin");
        }
        return Transforms.collapses(object.transform()) ? Optional.empty() : Optional.of(object);
    }

    private static double reach(SceneObject object) {
        if (object.shape() instanceof Shape.Plane plane) {
            return object.transform().point(plane.point()).magnitude();
        }
        Bounds box = object.roughBounds();
        return Math.max(box.min().magnitude(), box.max().magnitude());
    }

    private record Member(
            Place place,
            int id,
            Varying<Optional<Shape>> shape,
            Varying<Transform> transform,
            int material,
            boolean isFloor) {
        Member after(Varying<Transform> first) {
            return new Member(place, id, shape, Transforms.chain(first, transform), material, isFloor);
        }

        Optional<SceneObject> at(Moment moment) {
            Transform placement = transform.at(moment);
            return shape.at(moment).flatMap(now -> ifVisible(new SceneObject(id, now, placement, material), place));
        }
    }
}
