"""What a food holds, for diets, allergens and alcohol."""
