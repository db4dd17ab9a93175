"""What a practitioner writes about a client, who is a `Person`. None of this is put in admin."""

from django.db import models

from apps.charts.models import FileEntry, Person
from apps.common.model_fields import term_field
from apps.common.text.terms import Term


class Relation(Term):
    SPOUSE = "spouse", "配偶"
    PARTNER = "partner", "伴侶"
    PARENT = "parent", "父母"
    CHILD = "child", "子女"
    SIBLING = "sibling", "兄弟姊妹"
    RELATIVE = "relative", "其他親屬"

    @property
    def inverse(self) -> "Relation":
        return {Relation.PARENT: Relation.CHILD, Relation.CHILD: Relation.PARENT}.get(self, self)


class ClientFile(FileEntry):
    """A client's notes. A person who was only saved with a chart has no such row."""

    person = models.OneToOneField(Person, models.CASCADE, primary_key=True, related_name="file")
    notes = models.TextField(blank=True)

    def __str__(self) -> str:
        return str(self.pk)


class Tag(FileEntry):
    """`key` is equal however the name was written."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="tags", db_index=False)
    name = models.CharField(max_length=40)
    key = models.TextField()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["person", "key"], name="one_tag_per_name")]

    def __str__(self) -> str:
        return self.name


class FamilyLink(FileEntry):
    """`relative` is the person's `relation`. Each link is stored from both ends."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="family", db_index=False)
    relative = models.ForeignKey(Person, models.CASCADE, related_name="+")
    relation = term_field(Relation)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["person", "relative"], name="one_link_per_pair")]

    def __str__(self) -> str:
        return self.relation
