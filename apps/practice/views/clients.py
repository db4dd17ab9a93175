"""The list of clients, and adding, correcting and deleting one."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.authentication import account
from apps.accounts.once import once
from apps.charts.models import Person
from apps.charts.services.births import context_for
from apps.common.database.locks import delete_whole
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.practice.consulting.finding import due_follow_ups
from apps.practice.files import save_client
from apps.practice.forms import ClientForm
from apps.practice.search import find_clients, tags_in_use
from apps.practice.views.access import options_for, own_client

_PAGE_SIZE, _DUE_SHOWN = 50, 5


@never_cache
@login_required
@require_safe
def clients(request: HttpRequest) -> HttpResponse:
    owner, sought, tag = account(request), request.GET.get("q", ""), request.GET.get("tag", "")
    page = Paginator(find_clients(owner, sought, tag), _PAGE_SIZE).get_page(request.GET.get("page"))
    due = Paginator(due_follow_ups(owner), _DUE_SHOWN).page(1)
    context = {"page": page, "sought": sought, "tag": tag, "tags": tags_in_use(owner), "due": due}
    return render(request, "practice/clients.html", context)


@never_cache
@login_required
@once
def edit(request: HttpRequest, pk: UUID | None = None) -> HttpResponse:
    person = own_client(request, pk) if pk else None
    # The home place is for new clients: correcting a name must not move a birth.
    context = context_for(None if person else account(request), today=timezone.localdate())
    form = ClientForm(request.POST if request.method == "POST" else None, options_for(request, person), person, context)
    if form.is_valid():
        try:
            person = save_client(account(request), form.details, person)
        except InputError as error:
            form.refuse(error)
        else:
            messages.success(request, _("The file is saved."))
            for remark in form.details.remarks:
                messages.info(request, say(remark))
            return redirect(person)
    return render(request, "practice/edit.html", {"form": form, "person": person})


@login_required
@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    delete_whole(Person.objects.filter(pk=own_client(request, pk).pk))
    messages.success(request, _("The client is deleted."))
    return redirect("clients")
