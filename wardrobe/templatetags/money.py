from django import template

from wardrobe.catalogue.prices import format_price

register = template.Library()
register.filter("money", format_price)
