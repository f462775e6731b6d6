"""A form that is sent twice does its work once, and both sendings get the same answer.

`{% csrf_token %}` also writes a random `form_token`. The first request that carries it runs its
view, and leaves a receipt with the answer and its cookies. A repeat is given that receipt. So a
page needs nothing but the usual habit: once the work is done, redirect.
"""

FIELD = "form_token"
